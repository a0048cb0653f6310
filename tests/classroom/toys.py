"""A widget that is shown as ours are, for testing what surrounds the lessons without the games."""

from tests.browser.harness import markdown

COUNTER = """
import base64, io
import anywidget, ipywidgets, PIL.Image, traitlets

class Face(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        const show = () => { button.textContent = "Count " + model.get("count") };
        button.style.cssText = `height: ${model.get("height")}px; width: 300px`;
        button.onclick = () => model.send({});
        model.on("change:count", show);
        show();
    } }'''
    count = traitlets.Int(0).tag(sync=True)
    height = traitlets.Int(60).tag(sync=True)

class Counter(ipywidgets.VBox):
    def __init__(self, height=60):
        face = Face(height=height)
        face.on_msg(lambda *_: setattr(face, "count", face.count + 1))
        super().__init__([face])

    def _repr_mimebundle_(self, **options):
        PIL.Image.new("RGB", (80, 40), "teal").save(png := io.BytesIO(), "PNG")
        picture = {"image/png": base64.b64encode(png.getvalue()).decode(), "text/plain": "<Counter>"}
        return super()._repr_mimebundle_(**options) | picture
"""

# What teachers' own notebooks have, and ours do not.
OWN_CELLS = [
    markdown(
        "# Own\nLet $x < 1$, at $5 or $6.\n\n$$\\frac{a}{b}$$\n\nNot $x^$. [日本語](../ja/00_start.ipynb)"
    ),
    "from IPython.display import JSON, SVG, Image, Markdown, Math, display\nimport base64\n'hidden value';",
    "Markdown('**strong** $y$')",
    "Math('z^2')",
    "JSON({'<tile>': 3})",
    """SVG('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="30"/></svg>')""",
    "from azul_aurum import azul, draw\ndata, _ = draw.picture(azul.Board.parse('score=3'))._repr_mimebundle_()",
    """display(Image(base64.b64decode(data['image/png']), alt='A "board"', width=200))""",
    "handle = display('outdated', display_id=True)",
    "handle.update('updated')",
]
