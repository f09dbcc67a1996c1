"""What the user refuses or takes back: negated requests, denied values and corrections."""
