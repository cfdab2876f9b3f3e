"""The judge that is a capable model: it is given a batch, and every line of its answer is checked."""
