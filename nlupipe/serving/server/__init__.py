"""The HTTP server. One process speaks HTTP and holds the queue, and worker processes hold the model."""
