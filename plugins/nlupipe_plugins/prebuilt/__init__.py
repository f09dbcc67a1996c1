"""Names of people, places and organizations, and addresses, found with no annotation."""
