"""`beginner` and `club`: players that weigh each play by rules of thumb, without searching."""
