"""Reading a random table as it was pasted from a book, a wiki or a spreadsheet."""
