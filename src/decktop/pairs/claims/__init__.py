"""What Pairs claims, and the checks that earn each claim its status."""
