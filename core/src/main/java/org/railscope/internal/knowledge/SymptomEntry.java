package org.railscope.internal.knowledge;

/** A sign that something failed which does not say why. */
public record SymptomEntry(String id, String title, Stage stage) {}
