"""What the settings are made from: environment variables, the data folder and the databases."""
