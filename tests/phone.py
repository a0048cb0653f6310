"""What a picture must be like to serve on a page of 360 pixels, where its panels are shown at their own size."""

from azul_aurum.draw.sketch import Text


def too_small_for_a_phone(screen):
    """Panels that are too wide, lettering under 12 pixels, and clickable spots under 32."""
    found = []
    for panel in screen.picture.panels if screen.picture else ():
        sketch = panel.sketch
        found += [(panel.name, sketch.width)] if sketch.width > 340 else []
        found += [(each.text, each.size) for each in sketch.strokes if type(each) is Text and each.size < 12]
        for spot in sketch.spots:
            box = spot.reach or spot.box
            if spot.name in screen.spots.clickable and min(box.width, box.height) < 31.99:
                found.append((spot.name, box))
    return found
