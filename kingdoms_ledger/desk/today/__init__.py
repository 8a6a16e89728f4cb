"""Today: the front page, and the whole of an ordinary day."""

from flask import Blueprint

from . import answering, changing, closing, front_page

routes = Blueprint("today", __name__)
for _module in (front_page, answering, changing, closing):
    routes.register_blueprint(_module.routes)
