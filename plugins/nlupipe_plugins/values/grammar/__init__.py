"""Reads text into values: a lexer, a chart parser, its rules, and the words of each language."""
