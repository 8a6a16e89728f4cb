OFFER = 'trade A B --give "2 lumber" --get "1 stone"'


def send(seat, line):
    (request,) = seat.submit(line).requests
    return request


def statuses(seat):
    return [request.status for request in seat.requests().requests]


def latest(seat):
    return seat.requests().requests[-1]
