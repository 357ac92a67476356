"""The steps of a chapter. Each says what it still needs (`orders`) and takes a role's answer (`take`)."""
