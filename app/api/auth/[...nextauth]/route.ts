export {
  handleSingleSignOn as GET,
  handleSingleSignOn as POST,
} from "@/app/_server/single-sign-on";
