"""What every game shares: chance, the table contract, errors, and reading users' files."""
