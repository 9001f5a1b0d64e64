"""Estimating traits such as glasses or a beard."""
