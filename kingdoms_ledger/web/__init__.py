"""The players' site. It is given a Gate, and so holds seats and nothing else."""
