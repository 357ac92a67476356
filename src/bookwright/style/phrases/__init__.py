"""How much a text's wording is like models' stock prose. No proof of who wrote it, and no measure of quality."""

from bookwright.style.phrases.scoring import StockPhrase, stock_phrases, stock_phrasing, stock_wording

__all__ = ["StockPhrase", "stock_phrases", "stock_phrasing", "stock_wording"]
