"""`python -m nlupipe`, which is the `nlupipe` command."""

from nlupipe.cli import main

if __name__ == "__main__":
    main()
