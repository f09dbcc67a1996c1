# Intents, slots and values with no pretrained model: nothing to download, and the fastest to train and to parse.
# Steps run from top to bottom. One that has nothing to do, such as the tagger in a bot without entities, costs nothing.
# `nlupipe components NAME` lists a step's options.
pipeline:
  # A button's payload, such as /inform{"city": "Rome"}, states its own answer and passes over the other steps.
  - name: PayloadParser

  - name: Tokenizer

  # Matchers mark candidate spans. Classifiers and taggers see them as features, and later steps give them values.
  - name: PatternMatcher
  - name: ValueMatcher
  - name: CatalogMatcher

  # Features of the whole text, for the classifier, and of each token, for the tagger.
  - name: NGramFeaturizer
  - name: LexicalFeaturizer

  # For entities of the type person, place, organization or address. It needs the encoder that `default` adds.
  - name: NameMatcher

  # The classifier scores every intent. A training sentence then gets its own label, whatever the scores say.
  - name: LinearClassifier
  - name: ExactMatch

  # A request can say what the bot has just asked for. A bare "Nice" is then the city.
  - name: ExpectedAnswer

  # "Don't cancel it" is no request to cancel. It gets an intent whose examples are like that, or the gate rejects it.
  - name: NegatedRequests

  # The tagger sees the predicted intent. Regexes and lookups that are named after an entity add what it missed.
  - name: CRFTagger
  - name: PatternExtractor

  # A message that matches a template gets that template's intent and entities.
  - name: TemplateMatcher
  - name: SpanRepair
  - name: NameExtractor

  # For retrieval intents such as faq/hours, it picks the response.
  - name: ResponseRetriever

  # From what was said to what the bot can act on.
  - name: SynonymMapper
  - name: ValueNormalizer
  - name: CatalogResolver

  # A value that the user denies or takes back moves to `excluded_entities`.
  - name: ExcludedValues

  # The parts of an order, such as "2 large teas and a scone", get the number of their line as their group.
  - name: GroupLinker

  # Classifiers score, and the gate decides. It answers nlu_fallback to what is unlike the bot's examples.
  - name: RejectGate
    keep: 0.95
