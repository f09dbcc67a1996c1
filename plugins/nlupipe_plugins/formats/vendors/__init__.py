"""What the exports of hosted NLU services have in common: built-in types, lists, nested entities and templates."""
