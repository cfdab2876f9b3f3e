from helpers import edit, files

PAGE = "Projects/shop/shop.md"


def test_the_opening_block_follows_an_edited_page_before_any_write(vault):
    said = ("Staging is on Heroku.", "Prices are in cents.", "The queue is Redis.")
    _, prices, _ = (vault.remember(text, type="fact", project="shop", scope="project") for text in said)
    edit(vault, PAGE, "Heroku", "Fly")
    edit(vault, PAGE, f"- Prices are in cents. <!-- {prices.id} -->", "- Images are on S3.")
    before = files(vault)
    block = vault.context(project="shop")
    assert "Staging is on Fly." in block and "Images are on S3." in block and "The queue is Redis." in block
    assert "Heroku" not in block and "cents" not in block
    assert files(vault) == before
    assert vault.context(project="shop", audience="group", chat="team") == ""
    vault.checkpoint()
    assert vault.context(project="shop") == block
