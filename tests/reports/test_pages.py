import pytest
from jinja2 import UndefinedError

from rulebound.reports.pages import render

PAGE = """{% extends "report.html" %}
{% block title %}{{ name }}{% endblock %}
{% block content %}<p title="{{ name }}">{{ share | percent }}</p>{% endblock %}"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "page.html").write_text(PAGE)
    return tmp_path


def test_values_stay_text(folder):
    page = render(folder, "page.html", name='"><script>\ud800', share=0.125)
    assert "<script>" not in page
    assert '<p title="&#34;&gt;&lt;script&gt;?">12.5%</p>' in page


def test_the_page_may_load_nothing(folder):
    assert "default-src 'none'" in render(folder, "page.html", name="", share=None)


def test_a_missing_value_is_an_error_and_not_a_blank(folder):
    with pytest.raises(UndefinedError):
        render(folder, "page.html", share=None)
