"""Where the ports meet their implementations: the only package that imports `infra`."""
