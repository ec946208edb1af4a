"""The faces shown beside what people say."""
