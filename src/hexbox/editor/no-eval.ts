import * as z from "zod";

// The page's security policy forbids the code that zod would generate. This must run before any schema is made.
z.config({ jitless: true });
