package dev.tare.report.view;

/**
 * A layout of the pages of evidence. {@code tare evidence verify} writes a bundle's pages again and compares them
 * character by character, so each version must go on giving the same pages for the results that it was released with.
 * A view may show new kinds of data freely. To change how those pages show existing data, add a version and keep the
 * old way for the earlier ones. {@code BundlePagesTest} holds pages of each version, and fails on such a change.
 */
public enum PageVersion {
    /** Among other things, shows the median of every metric, the memory in GiB, and each row of the README in its own scale. */
    V1(1),
    V2(2);

    public static final PageVersion CURRENT = V2;

    /** As a bundle's manifest gives it. */
    public final int number;

    PageVersion(int number) {
        this.number = number;
    }
}
