"""Getting into a race: who may enter, the forms, and the link and QR code on the host's page."""
