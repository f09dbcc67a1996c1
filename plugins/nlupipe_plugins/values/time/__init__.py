"""What dates, times and intervals mean, apart from how any language says them."""
