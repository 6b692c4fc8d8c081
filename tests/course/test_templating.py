import pytest

from whist_core.course.steps import Cell
from whist_core.course.templating import markdown, prose


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("attachment:my%20hand.png", "data:image/png;base64,AAAA"),
        ("<attachment:my hand.png>", "data:image/png;base64,AAAA"),
        ("attachment:left-behind.png", "attachment:left-behind.png"),
        ("my%20hand.png", "my%20hand.png"),
    ],
)
def test_a_pasted_picture_is_put_in_the_page_and_any_other_keeps_its_address(address, shown):
    pasted = {"my hand.png": {"image/png": "AAAA"}}
    cell = Cell(1, f'![A hand]({address} "Mine")', is_code=False, attachments=pasted)
    assert f'<img src="{shown}" alt="A hand" title="Mine" />' in prose(cell)


def test_a_heading_has_the_id_that_a_link_made_in_jupyterlab_names():
    assert markdown("## The *dog's* life").startswith("""<h2 id="The-dog's-life">""")
    assert markdown('# A " B').startswith('<h1 id="A-&quot;-B">')
