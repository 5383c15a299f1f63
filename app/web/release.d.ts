// scripts/lib/web_site.py puts these before the scripts.

interface SiteFile {
    /** It has a hash in it, so its content never changes. */
    path: string;
    size: number;
    sha256: string;
}

declare const release: {
    version: string;
    /** What a start needs, by name. */
    program: Record<string, SiteFile>;
    /** What comes later, by name. These are kept across updates. */
    downloads: Record<string, SiteFile>;
};
