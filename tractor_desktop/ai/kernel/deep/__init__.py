"""The deep nets of ``master``: a policy, beliefs and the value of a deal, and their training."""
