"""The DM's desk: the whole campaign in a browser.

The desk is thin. It calls `Campaign`'s public methods, and can do nothing that the command line
cannot. It shares the site's templates, styles and forms.

To add a page:

1. Write a route on the blueprint of its area: `today`, `world`, `order`, `journal` or `setup`.
   Its path has one step, such as `/entry`, and its arguments go in the query. Pages name each other
   relatively, with `link("entry", number=4)`, so that no page holds the desk's secret link.
2. Read the game through `pages.campaign()`, and return `pages.page("journal/entry.html", ...)`.
   A GET changes nothing. While there is no ledger, only the routes of `setup` are reached.
3. The template extends `desk.html`, sets `title`, and fills the block `main`. `desk_parts.html`
   has the desk's macros, and the site's `parts.html` and `questions.html` work here too. No inline
   style or script runs, but every `.css` file under `templates/` joins the style sheet.
4. Make each change in a POST, through `actions.press` or `actions.preview_then_confirm`. They show
   the result or the refusal, and refuse a button if the ledger has moved since it was drawn. A
   refusal draws the page again, so fill each box from `typed(name)`. `order.py` is an example.
5. Test it with the `dm` fixture of `tests/desk/conftest.py`. The guards' tests find every route.
"""
