// ICU's own data, without its dictionaries for breaking Chinese, Japanese, Thai, Lao, Khmer and Burmese into
// words. They take 3 MB, and the app has no font for those scripts.
//
// Each of ICU's data crates includes this file in place of its own when ICU4X_DATA_DIR names this folder.

mod everything {
    include!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/mod.rs"));
}
pub use everything::*;

// The segmenter takes "not found" to mean that a script has no dictionary, and goes on without one.
#[macro_export]
macro_rules! __no_dictionary {
    ($provider:ty, $marker:ty) => {
        impl icu_provider::DataProvider<$marker> for $provider {
            fn load(
                &self,
                _: icu_provider::DataRequest,
            ) -> Result<icu_provider::DataResponse<$marker>, icu_provider::DataError> {
                Err(icu_provider::DataErrorKind::IdentifierNotFound.into_error())
            }
        }
    };
}
pub use __no_dictionary as no_dictionary;

#[macro_export]
macro_rules! __no_cjk_dictionary {
    ($provider:ty) => {
        no_dictionary!($provider, icu::segmenter::provider::SegmenterDictionaryAutoV2);
    };
}
pub use __no_cjk_dictionary as impl_segmenter_dictionary_auto_v2;

#[macro_export]
macro_rules! __no_other_dictionaries {
    ($provider:ty) => {
        no_dictionary!($provider, icu::segmenter::provider::SegmenterDictionaryExtendedV2);
    };
}
pub use __no_other_dictionaries as impl_segmenter_dictionary_extended_v2;
