"""A widget that is shown as ours are, for testing what surrounds the lessons without the games."""

from tests.browser.harness import START_BUTTON, markdown, write_notebook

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


def write_course(folder):
    """Two lessons: one of four steps, of which the third is too tall for a projector, and one to link to."""
    write_notebook(
        folder / "en/00_start.ipynb",
        markdown("# First lesson\nWelcome."),
        markdown(START_BUTTON, "jupyter-only"),
        COUNTER,
        markdown("## Count\nPress the button.", "step"),
        "Counter()",
        markdown("## Tall\nThis must shrink.", "step"),
        "Counter(900)",
        "print('<b>printed</b>')",
        markdown("## End\nGo [onwards](azul/01_next.ipynb#Last-step), not [astray](absent.ipynb).", "step"),
    )
    write_notebook(
        folder / "en/azul/01_next.ipynb",
        markdown("# Second lesson", "step"),
        markdown("## Last step", "step"),
    )
    return folder
