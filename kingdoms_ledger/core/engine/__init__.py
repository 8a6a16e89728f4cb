"""Playing orders and months in memory, for the ledger and for trials alike."""
