declare module "default-gateway" {
  export function gateway4async(): Promise<{ gateway: string; int: string | null }>;
}
