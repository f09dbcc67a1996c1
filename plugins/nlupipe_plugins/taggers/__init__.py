"""Taggers: linear chains that give each token a BIO tag."""
