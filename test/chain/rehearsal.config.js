import config from "../../hardhat.config.ts";

// The project's own config, with deployments kept out of the checkout.
export default {
  ...config,
  paths: { ...config.paths, ignition: process.env.IGNITION_FOLDER },
};
