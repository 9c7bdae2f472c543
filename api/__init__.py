"""What drives the services: the command line, REST and the live streams."""
