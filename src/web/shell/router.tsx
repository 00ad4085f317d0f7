import { createBrowserRouter } from "react-router";
import { adminRoutes } from "../admin/routes.tsx";
import { NotFound } from "../pages/not-found.tsx";
import { writesRoutes } from "../writes/routes.tsx";
import { Layout } from "./layout.tsx";
import { SignedIn } from "./signed-in.tsx";

export const router = createBrowserRouter([
  {
    element: (
      <SignedIn>
        <Layout />
      </SignedIn>
    ),
    children: [...adminRoutes, ...writesRoutes, { path: "*", element: <NotFound /> }],
  },
]);
