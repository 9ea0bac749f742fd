declare const RELEASE: string;
