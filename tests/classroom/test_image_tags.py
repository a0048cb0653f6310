import pytest

from azul_aurum.classroom.image_tags import image_tag, replace_images


def renamed(html):
    return replace_images(html, lambda image: image_tag({**image, "src": f"new/{image['src']}"}))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("<IMG SRC=a.png width=9>", '<img src="new/a.png" width="9">'),
        ("<img alt='3 > 2' src='a&amp;b.png' />", '<img alt="3 &gt; 2" src="new/a&amp;b.png">'),
        ('<img alt="no src=b.png" src="a.png">', '<img alt="no src=b.png" src="new/a.png">'),
        (
            "<div>壁\r\n&lt;\n <img\nsrc=a> <img src=b>",
            '<div>壁\r\n&lt;\n <img src="new/a"> <img src="new/b">',
        ),
    ],
)
def test_only_the_tags_change(given, expected):
    assert renamed(given) == expected


@pytest.mark.parametrize(
    "html", ["<!-- <img src=a> -->", "<script>'<img src=a>'</script>", "<p title='<img src=a>'>", "<![x]> <b"]
)
def test_what_is_not_an_image_is_left_alone(html):
    assert renamed(html) == html
