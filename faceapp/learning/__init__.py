"""Estimators in the style of scikit-learn. They know arrays, not cases."""
