import type { ComponentChildren, VNode } from "preact";
import Shell from "../islands/shell/index.tsx";
import { Island } from "../server/web/page.tsx";
import { Footer } from "./_shell/Footer.tsx";
import { Navbar } from "./_shell/Navbar.tsx";

export default function Layout({ children }: { children: ComponentChildren }): VNode {
  return (
    <>
      <a class="skip-link" href="#content">Skip to the content</a>
      <Navbar />
      <main id="content">{children}</main>
      <Footer />
      <Island name="shell" of={Shell} props={{}} />
    </>
  );
}
