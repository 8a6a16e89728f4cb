"""Finding what does not fit the screen."""

PHONE = 320
OPEN_EVERYTHING = 'document.querySelectorAll("details").forEach((it) => (it.open = true))'

# Clipped text does not widen the page, so each element that holds text is measured too.
SPILLS = """() => {
  const width = document.documentElement.clientWidth;
  const spills = [...document.querySelectorAll("html, h1, h3, h4, p, li, figcaption, .table")];
  return spills
    .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.getBoundingClientRect().right > width)
    .map((it) => it.outerHTML.slice(0, 80));
}"""

TOO_SMALL_FOR_A_THUMB = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => it.outerHTML.slice(0, 80))"""

# How far from the left each of some words is drawn, in an element that holds them all.
LEFT_EDGES = """(element, words) => words.map((word) => {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !texts.currentNode.data.includes(word));
  const range = new Range();
  const start = texts.currentNode.data.indexOf(word);
  range.setStart(texts.currentNode, start);
  range.setEnd(texts.currentNode, start + word.length);
  return range.getBoundingClientRect().left;
})"""
