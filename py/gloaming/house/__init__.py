"""The Haunting House and its expansion, The Second Story: a race through a moving maze."""
