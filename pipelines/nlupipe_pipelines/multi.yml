# `default`, and several intents in one message. It needs no torch, and no example with more than one intent.
pipeline:
  - name: PayloadParser

  # The splitter tries cuts at "and", "then", commas and the like, and keeps those that leave whole requests.
  # Its parser reads each clause as a message of its own, so each slot has its intent and the gate judges each clause.
  # `override` reaches the parser's steps by their ids. For no download, set `SentenceEncoder: null`.
  - name: ClauseSplitter
    parser:
      extends: default
      override:
        PayloadParser: null
        ValueNormalizer: null
        CatalogResolver: null
        ExcludedValues: null
        GroupLinker: null

  # Values are resolved and lines are numbered once, in the whole text.
  - name: ValueNormalizer
  - name: CatalogResolver
  - name: ExcludedValues
  - name: GroupLinker
