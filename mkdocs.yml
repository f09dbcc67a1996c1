site_name: nlupipe
use_directory_urls: false
strict: true
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: readthedocs
  highlightjs: false  # It would come from another host.
  navigation_depth: 2
extra_css: [site.css]

nav:
  - Start:
      - Overview: index.md
      - tutorial.md
      - moving-from-rasa.md
      - glossary.md
  - Teach the bot:
      - data.md
      - templates.md
      - values.md
      - prebuilt-entities.md
      - catalogues.md
      - negation.md
      - rejection.md
      - Several intents: several-intents.md
  - Use its answers:
      - slots.md
      - scope.md
      - serving.md
      - models.md
  - Improve it:
      - Improving a live bot: improving.md
      - testing.md
  - Change the pipeline:
      - pipelines.md
      - stages.md
      - encoders.md
      - cascade.md
      - plugins.md
      - languages.md
  - Reference:
      - result.md
      - cli.md
      - api.md
      - plugin-api.md
      - components.md
      - limits.md
  - About:
      - benchmarks.md
      - Model card: model-card.md
      - architecture.md
      - changelog.md

hooks: [scripts/site_pages.py]
watch: [README.md, CHANGELOG.md]

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            heading_level: 3
            show_root_heading: true
            show_source: false
            members_order: source
            show_if_no_docstring: true  # A field such as `start` needs none.
            filters: ["!^_", "!^model_(config|post_init)$"]
            docstring_section_style: list

markdown_extensions:
  - attr_list
  - mkdocs-click
  - pymdownx.highlight: {noclasses: true, pygments_style: friendly}
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}
