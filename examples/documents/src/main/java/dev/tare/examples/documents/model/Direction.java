package dev.tare.examples.documents.model;

public enum Direction {
    FORWARD,
    BACKWARD
}
