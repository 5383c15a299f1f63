/** scripts/lib/web_site.py puts it before the service worker's script. */
declare const release: {
    version: string;
    /** The size of each that is needed to start. */
    files: Record<string, number>;
    /** Those that come later. Each has its hash in its name. */
    downloads: string[];
};
