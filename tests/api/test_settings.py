"""Saving a setting, with and without a condition."""

import pytest


def test_a_setting_is_saved_only_over_the_value_that_was_read(app):
    def save(**body):
        return app.client.put("settings/stars", json=body).status_code

    assert save(value=["golf"], was=None) == 204
    assert save(value=["gaps"], was=None) == save(value=["gaps"], was=["clock"]) == 409
    assert save(value=["golf", "gaps"], was=["golf"]) == 204
    assert app.client.get("settings").json()["stars"] == ["golf", "gaps"]
    assert save(value=[]) == 204


@pytest.mark.parametrize(("stored", "read"), [("NaN", None), (2**53 + 1, 2**53)])
def test_a_number_that_a_page_cannot_hold_can_still_be_replaced(app, stored, read):
    api, headers = app.client, {"Content-Type": "application/json"}
    api.put("settings/x", content=f'{{"value": {stored}}}', headers=headers).raise_for_status()
    assert api.put("settings/x", json={"value": 1, "was": read}).status_code == 204
