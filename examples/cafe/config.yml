language: en-GB
timezone: Europe/London
extends: default

entities:
  # One line of an order. A message may have any number of them.
  line: {parts: [quantity, size, item, extra]}
  quantity: {type: number}
  item: {catalog: menu.csv}
  extra: {list: true}
  pickup: {type: time}
